import type { Picture } from '../picture';

/** A rectangle at any angle, by its centre. `angle` is the direction of its length, in radians clockwise. */
export interface Strip {
  x: number;
  y: number;
  length: number;
  thickness: number;
  angle: number;
}

/** The part of a grey picture under a strip, laid level at this size. Past the picture's edge, the edge repeats. */
export function cut(
  { data, width: across, height: down }: Picture,
  strip: Strip,
  width: number,
  height: number,
): Picture {
  const [cos, sin] = [Math.cos(strip.angle), Math.sin(strip.angle)];
  const out = new Uint8Array(width * height);
  for (let row = 0; row < height; row++) {
    const v = ((row + 0.5) / height - 0.5) * strip.thickness;
    for (let column = 0; column < width; column++) {
      const u = ((column + 0.5) / width - 0.5) * strip.length;
      const x = Math.max(0, Math.min(across - 1.001, strip.x + u * cos - v * sin - 0.5));
      const y = Math.max(0, Math.min(down - 1.001, strip.y + u * sin + v * cos - 0.5));
      const at = (y | 0) * across + (x | 0);
      const right = x - (x | 0);
      const lower = y - (y | 0);
      const above = (data[at] ?? 0) * (1 - right) + (data[at + 1] ?? 0) * right;
      const below = (data[at + across] ?? 0) * (1 - right) + (data[at + across + 1] ?? 0) * right;
      out[row * width + column] = above * (1 - lower) + below * lower + 0.5;
    }
  }
  return { data: out, width, height, channels: 1 };
}

/** The smallest strip at this angle that holds the points, which are given as x, y, x, y... */
export function around(points: number[], angle: number): Strip {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  let [uMin, uMax, vMin, vMax] = [Infinity, -Infinity, Infinity, -Infinity];
  for (let at = 0; at < points.length; at += 2) {
    const x = points[at] ?? 0;
    const y = points[at + 1] ?? 0;
    uMin = Math.min(uMin, x * cos + y * sin);
    uMax = Math.max(uMax, x * cos + y * sin);
    vMin = Math.min(vMin, y * cos - x * sin);
    vMax = Math.max(vMax, y * cos - x * sin);
  }
  const [u, v] = [(uMin + uMax) / 2, (vMin + vMax) / 2];
  return { x: u * cos - v * sin, y: u * sin + v * cos, length: uMax - uMin, thickness: vMax - vMin, angle };
}

export function cornersOf({ x, y, length, thickness, angle }: Strip): number[] {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [-length / 2, length / 2].flatMap((u) =>
    [-thickness / 2, thickness / 2].flatMap((v) => [x + u * cos - v * sin, y + u * sin + v * cos]),
  );
}

/** A place in what `cut` made of `frame` at this scale, as a place in the picture that it was cut from. */
export function placeIn(frame: Strip, scale: number, strip: Strip): Strip {
  const [u, v] = [strip.x / scale - frame.length / 2, strip.y / scale - frame.thickness / 2];
  const [cos, sin] = [Math.cos(frame.angle), Math.sin(frame.angle)];
  return {
    x: frame.x + u * cos - v * sin,
    y: frame.y + u * sin + v * cos,
    length: strip.length / scale,
    thickness: strip.thickness / scale,
    angle: frame.angle + strip.angle,
  };
}
