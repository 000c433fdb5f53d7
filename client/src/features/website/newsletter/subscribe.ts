import type { NewsletterSource } from '#common/forms';
import type { Problem } from '#common/problem';
import { newsletterSchema } from '#common/validation/newsletter';
import { NewsletterSubscribeDocument } from '../../../gql/graphql';
import { submitForm } from '../../../lib/verification/submit-form';

export function subscribe(source: NewsletterSource, values: object): Promise<Problem[]> {
  const submission = { action: source, schema: newsletterSchema, mutation: NewsletterSubscribeDocument };
  return submitForm(submission, { ...values, source });
}
