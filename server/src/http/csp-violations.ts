import * as z from 'zod';

const text = z.string().nullish();
const line = z.number().int().nonnegative().nullish();
/** As text or in milliseconds. A time that cannot be read is no reason to lose the report. */
const time = z.union([z.string(), z.number()]).pipe(z.coerce.date()).optional().catch(undefined);

const facts = z.object({
  directive: z.string(),
  blocked: text,
  source: text,
  line,
  column: line,
  page: text,
  policy: text,
  browser: text,
  /** By the browser's clock. */
  at: time,
});

type Violation = z.infer<typeof facts>;

/** The three formats hold the same facts, under their own names. */
const oneViolation = z
  .record(z.string(), z.unknown())
  .transform((sent): unknown => ({
    directive: sent['violated-directive'] ?? sent.violatedDirective ?? sent.effectiveDirective,
    blocked: sent['blocked-uri'] ?? sent.blockedURI ?? sent.blockedURL,
    source: sent['source-file'] ?? sent.sourceFile,
    line: sent['line-number'] ?? sent.lineNumber,
    column: sent['column-number'] ?? sent.columnNumber,
    page: sent['document-uri'] ?? sent.documentURL,
    policy: sent['original-policy'] ?? sent.originalPolicy,
    browser: sent.userAgent,
    at: sent.timestamp,
  }))
  .pipe(facts);

const anyReport = z.union([
  // What `report-uri` sends, as application/csp-report.
  z.object({ 'csp-report': oneViolation }).transform((report) => [report['csp-report']]),
  // What `report-to` sends, as application/reports+json: a list, which may hold other kinds of report too.
  z
    .array(z.object({ type: z.string(), user_agent: text, body: z.any() }))
    .transform((reports) => reports.filter(({ type }) => type === 'csp-violation'))
    .transform((reports) => reports.map(({ body, user_agent: userAgent }) => ({ ...body, userAgent })))
    .pipe(z.array(oneViolation)),
  // The fields of a `securitypolicyviolation` event, as application/json.
  oneViolation.transform((event) => [event]),
]);

/** A URL's query, fragment and user name can each hold a secret. */
function bare(address: string): string {
  const [withoutQuery = ''] = address.slice(0, 2000).split(/[?#]/, 1);
  return withoutQuery.replace(/\/\/[^/]*@/, '//').slice(0, 140);
}

const byExtension = ({ blocked, source }: Violation): boolean =>
  [blocked, source].some((address) => /^[a-z-]{1,20}-extension\b/.test(address ?? ''));

function describe(violation: Violation): string {
  const { directive, blocked, source, line: lineNumber, column, page, policy, browser, at } = violation;
  const [name = ''] = directive.slice(0, 40).split(' ', 1);
  const parts = [`${name} blocked ${bare(blocked || 'inline')}`];
  if (page) parts.push(`on ${bare(page)}`);
  if (source)
    parts.push(`from ${[bare(source), ...(lineNumber ? [lineNumber, column].filter(Boolean) : [])].join(':')}`);
  if (at) parts.push(`at ${at.toISOString()}`);
  if (browser) parts.push(`in ${browser.slice(0, 200)}`);
  if (policy) parts.push(`under the policy ${policy.slice(0, 800).replace(/[?#][^\s;]*/g, '')}`);
  return parts.join(' ');
}

/**
 * One line for each different violation in a report, less those of browser extensions. Null if it is no report.
 * `sender` is the request's user agent, for a report that names none.
 */
export function describeViolations(body: unknown, sender?: string): string[] | null {
  const { data } = anyReport.safeParse(body);
  if (!data) return null;
  const ours = data.filter((violation) => !byExtension(violation));
  return [...new Set(ours.map((violation) => describe({ ...violation, browser: violation.browser ?? sender })))];
}
