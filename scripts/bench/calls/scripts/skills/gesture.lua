--- A skill that does nothing.
return function() end
