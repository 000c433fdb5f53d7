/** Round values that enclose a range, in at most five steps of 1, 2 or 5 times a power of ten. */
export function axisTicks(least: number, most: number): number[] {
  const rough = Math.max(most - least, 4) / 4;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((multiple) => multiple * power >= rough) ?? 10);
  const first = Math.floor(least / step);
  const count = Math.max(Math.ceil(most / step) - first, 1) + 1;
  return Array.from({ length: count }, (_, position) => (first + position) * step);
}
