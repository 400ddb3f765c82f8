import type { Rect } from "./dom.ts";

/** The links of an image map, each with the box around its shape. `image` is where the picture lies. */
export function areasOf({ useMap }: HTMLImageElement, image: Rect): { area: HTMLAreaElement; rect: Rect }[] {
  const map = useMap ? [...document.querySelectorAll("map")].find(({ name }) => `#${name}` === useMap) : undefined;
  return [...(map?.querySelectorAll<HTMLAreaElement>("area[href]") ?? [])].map((area) => {
    const numbers = area.coords.split(/[\s,]+/).map(Number);
    const [x = 0, y = 0, radius = 0] = numbers;
    const corners = /^circ/i.test(area.shape) ? [x - radius, y - radius, x + radius, y + radius] : numbers;
    const [xs = [], ys = []] = [image.left, image.top].map((edge, axis) =>
      corners.filter((_, at) => at % 2 === axis).map((value) => edge + value),
    );
    const rect = { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
    return { area, rect: corners.length < 4 ? image : rect };
  });
}
