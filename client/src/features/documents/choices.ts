import { categoryLabels } from '#common/files/categories';
import { yearOf } from '#common/time';

interface Choice {
  value: string;
  label: string;
}

export const CATEGORY_CHOICES: Choice[] = Object.entries(categoryLabels).map(([value, label]) => ({ value, label }));

/** From next year, in which a corporation's current year may end, back through the ten that the CRA will adjust. */
export function taxYearChoices(blank: string, chosen?: number | null): Choice[] {
  const years = Array.from({ length: 12 }, (_, back) => String(yearOf(Date.now()) + 1 - back));
  if (chosen && !years.includes(String(chosen))) years.push(String(chosen));
  return [{ value: '', label: blank }, ...years.map((year) => ({ value: year, label: year }))];
}
