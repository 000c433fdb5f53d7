import * as z from 'zod';

const text = z.string().nullish();
const line = z.number().int().nonnegative().nullish();
/** As text or in milliseconds. A time that cannot be read is no reason to lose the report. */
const time = z.union([z.string(), z.number()]).pipe(z.coerce.date()).optional().catch(undefined);

interface Violation {
  directive: string;
  blocked?: string | null;
  source?: string | null;
  line?: number | null;
  column?: number | null;
  page?: string | null;
  policy?: string | null;
  browser?: string | null;
  /** By the browser's clock. */
  at?: Date;
}

/** What `report-uri` sends, as application/csp-report. */
const legacyReport = z
  .object({
    'csp-report': z.object({
      'violated-directive': z.string(),
      'blocked-uri': text,
      'source-file': text,
      'line-number': line,
      'column-number': line,
      'document-uri': text,
      'original-policy': text,
    }),
  })
  .transform(({ 'csp-report': report }): Violation[] => [
    {
      directive: report['violated-directive'],
      blocked: report['blocked-uri'],
      source: report['source-file'],
      line: report['line-number'],
      column: report['column-number'],
      page: report['document-uri'],
      policy: report['original-policy'],
    },
  ]);

const listedReport = z
  .object({
    type: z.string(),
    user_agent: text,
    body: z.object({
      effectiveDirective: z.string(),
      blockedURL: text,
      sourceFile: text,
      lineNumber: line,
      columnNumber: line,
      documentURL: text,
      originalPolicy: text,
    }),
  })
  .transform(({ body, user_agent: browser }): Violation => ({
    directive: body.effectiveDirective,
    blocked: body.blockedURL,
    source: body.sourceFile,
    line: body.lineNumber,
    column: body.columnNumber,
    page: body.documentURL,
    policy: body.originalPolicy,
    browser,
  }));

/** What `report-to` sends, as application/reports+json: a list, which may hold other kinds of report too. */
const reportList = z
  .array(z.object({ type: z.string(), user_agent: text, body: z.any() }))
  .transform((reports) => reports.filter(({ type }) => type === 'csp-violation'))
  .pipe(z.array(listedReport));

/** The fields of a `securitypolicyviolation` event, as application/json. */
const eventReport = z
  .object({
    violatedDirective: z.string(),
    blockedURI: text,
    sourceFile: text,
    lineNumber: line,
    columnNumber: line,
    originalPolicy: text,
    userAgent: text,
    timestamp: time,
  })
  .transform((event): Violation[] => [
    {
      directive: event.violatedDirective,
      blocked: event.blockedURI,
      source: event.sourceFile,
      line: event.lineNumber,
      column: event.columnNumber,
      policy: event.originalPolicy,
      browser: event.userAgent,
      at: event.timestamp,
    },
  ]);

const anyReport = z.union([legacyReport, reportList, eventReport]);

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
