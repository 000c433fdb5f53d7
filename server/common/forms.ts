// What the public forms show before their validation has loaded, so nothing here may import Zod.
import { firm, mailingAddress } from './firm/current';

export const CONTACT_SERVICES = [
  'Bookkeeping Services',
  'Tax Preparation',
  'Financial Planning',
  'Business Consulting',
  'Other',
] as const;

export const CALL_BACK_REQUEST = 'Please call me back at the phone number above.\nA good time to reach me: ';

const TEN_DIGITS = /\b\d{3}\)?[ .-]?\d{3}[ .-]?\d{4}\b/;

/** Whether a message asks for a call, and gives no number of its own. */
export function needsPhone(message: string): boolean {
  return /please call me back/i.test(message) && !TEN_DIGITS.test(message);
}

/** In characters. */
export const formLimits = { name: 100, fullName: 200, phone: 50, company: 200, message: 10_000 } as const;

/** Each newsletter form is named after its verification action. */
export const NEWSLETTER_SOURCES = ['newsletter_signup', 'footer_newsletter'] as const;

export type NewsletterSource = (typeof NEWSLETTER_SOURCES)[number];

export const newsletterSourceLabels: Record<NewsletterSource, string> = {
  newsletter_signup: 'Home page form',
  footer_newsletter: 'Footer form',
};

/** Shown beside the button and stored with each subscription. CASL asks for the sender, the purpose and the way out. */
export const newsletterConsent = (): string =>
  `By subscribing, you agree to receive the newsletter by email from ${firm.name}, ${mailingAddress()} (${firm.email}). You can unsubscribe at any time.`;
