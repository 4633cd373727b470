--- The scene needs an encounter, and one that ends at once.
return function() end
