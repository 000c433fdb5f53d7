import type { WrittenAnswer } from '../assistant/types';
import articles from './articles.json';
import deadlines from './deadlines.json';
import firm from './firm.json';
import plans from './plans.json';
import portal from './portal.json';
import referrals from './referrals.json';
import services from './services.json';

/** An id is what a firm's edits are stored under, so it never changes and is never used again. */
export const shippedAnswers: WrittenAnswer[] = [
  ...[...plans, ...services, ...firm, ...deadlines, ...portal, ...articles].map((answer) => ({
    ...answer,
    refers: false,
  })),
  ...referrals.map((answer) => ({ ...answer, refers: true })),
];
