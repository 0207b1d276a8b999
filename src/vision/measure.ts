import type { Circle, Point } from './reading.ts';

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

/** Whether a place is in any of the circles, each grown by a factor and then by a margin. */
export function isInAny(
  circles: readonly Circle[],
  x: number,
  y: number,
  factor: number,
  margin: number,
): boolean {
  for (const circle of circles) {
    const reach = factor * circle.radius + margin;
    if ((circle.x - x) * (circle.x - x) + (circle.y - y) * (circle.y - y) < reach * reach) return true;
  }
  return false;
}

export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function quantile(values: readonly number[], share: number): number {
  return values.length === 0
    ? Number.NaN
    : (new Float64Array(values).sort()[Math.round(share * (values.length - 1))] as number);
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}

export function centreOf(points: readonly Point[]): Point {
  let x = 0;
  let y = 0;
  for (const point of points) {
    x += point.x;
    y += point.y;
  }
  return { x: x / points.length, y: y / points.length };
}

/** How many times greater the greater is. */
export function ratio(a: number, b: number): number {
  return a > b ? a / b : b / a;
}

/** An origin, and axes turned by `angle`. */
export interface Frame extends Point {
  angle: number;
}

export function intoFrame(frame: Frame, { x, y }: Point): Point {
  const cos = Math.cos(frame.angle);
  const sin = Math.sin(frame.angle);
  return { x: (x - frame.x) * cos + (y - frame.y) * sin, y: (y - frame.y) * cos - (x - frame.x) * sin };
}

export function outOfFrame(frame: Frame, { x, y }: Point): Point {
  const cos = Math.cos(frame.angle);
  const sin = Math.sin(frame.angle);
  return { x: frame.x + x * cos - y * sin, y: frame.y + x * sin + y * cos };
}
