--- Presses nothing.
return function() end
