--- Returns a function that shows a drawing, and paints it again only when its `key` has changed.
---@param left number the rectangle that the drawing stays within
---@param top number
---@param width number
---@param height number
---@return fun(key: any, x: number, y: number, paint: fun(), opacity?: number)
return function(left, top, width, height)
  local picture, painted
  return function(key, x, y, paint, opacity)
    if not picture or key ~= painted then
      picture, painted = draw.picture(left, top, width, height, paint), key
    end
    draw.show(picture, x, y, opacity)
  end
end
