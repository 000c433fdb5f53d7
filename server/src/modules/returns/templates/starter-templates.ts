import { corporateYearEnd, gstPeriod } from './starters/business';
import { personalReturn } from './starters/personal';
import { farm, rental, selfEmployed } from './starters/schedules';
import type { RequestTemplate } from './template.entity';

/** They name no year, rate or threshold, so that they do not go out of date. */
export const starterTemplates: RequestTemplate[] = [
  personalReturn,
  corporateYearEnd,
  gstPeriod,
  farm,
  rental,
  selfEmployed,
];
