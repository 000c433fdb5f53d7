import { serviceLabels } from '#common/invoices/document';
import type { ContentFragment, InvoiceContentInput } from '../../../gql/graphql';

/** Without the cache's own marks, which an input refuses. */
export const asInput = (content: ContentFragment): InvoiceContentInput =>
  JSON.parse(JSON.stringify(content, (key, value) => (key === '__typename' ? undefined : value)));

export function whatFor({ lines, serviceType }: ContentFragment): string {
  const [first, ...more] = lines ?? [];
  return first
    ? first.description + (more.length > 0 ? `, and ${more.length} more` : '')
    : serviceLabels[serviceType ?? 'GENERAL'];
}
