import { CalculatorCodeIssueDocument } from '../../../../gql/graphql';
import { type Failure, useAction } from '../../../../lib/apollo/use-action';
import { useMailReport } from '../../../../ui/portal/use-mail-report';

/** Issues a code and says so. A failure is returned for the caller to show. */
export function useIssueCode(): { issue: (email: string) => Promise<Failure | undefined>; busy: boolean } {
  const { run, busy } = useAction(CalculatorCodeIssueDocument);
  const report = useMailReport();
  async function issue(email: string): Promise<Failure | undefined> {
    const outcome = await run({ input: { email } });
    if (!outcome.ok) return outcome;
    const { request } = outcome.payload;
    const sent = `The code for ${request?.email} is ${request?.code}.`;
    report(request?.mail, { done: `Code ${request?.code} issued`, sent: ['Code issued', sent] });
    return undefined;
  }
  return { issue, busy };
}
