--- `hunt.begin` makes checkpoints of these marks.
return function() end
