import { CODE_REFUSED } from '#common/calculator-access';
import { SECOND_MS } from '#common/limits';
import { CalculatorAccessRequestDocument, CalculatorCodeVerifyDocument } from '../../../../gql/graphql';
import { describeFailure } from '../../../../lib/apollo/failure';
import { publicClient } from '../../../../lib/apollo/public-client';
import { proveHuman } from '../../../../lib/verification/prove-human';
import { type GateProblem, INVALID_EMAIL, REQUEST_FAILED, verificationFailed } from './problems';
import { recordVerdict, wasVerified } from './verified-codes';

/** On a weak signal, how long a code that has worked here before waits for the server's opinion. */
const PATIENCE_MS = 4 * SECOND_MS;

export async function requestAccess(email: string): Promise<GateProblem | null> {
  try {
    const input = { email, proof: await proveHuman('calculator_access') };
    const { data } = await publicClient.mutate({ mutation: CalculatorAccessRequestDocument, variables: { input } });
    if (!data) return REQUEST_FAILED;
    const [refusal] = data.calculatorAccessRequest.userErrors;
    if (!refusal) return null;
    return refusal.field === 'email' ? INVALID_EMAIL : { ...REQUEST_FAILED, detail: refusal.message };
  } catch (error) {
    return { ...REQUEST_FAILED, detail: describeFailure(error) };
  }
}

async function askServer(code: string): Promise<GateProblem | null> {
  const { data } = await publicClient.mutate({
    mutation: CalculatorCodeVerifyDocument,
    variables: { input: { code } },
  });
  const { expiresAt = null, userErrors: [refusal] = [] } = data?.calculatorCodeVerify ?? {};
  if (expiresAt || refusal?.code === 'ACCESS_CODE_INVALID') await recordVerdict(code, expiresAt);
  return expiresAt ? null : verificationFailed(refusal?.message ?? CODE_REFUSED);
}

/** The server has the last word whenever it answers, so a revoked code stops working the next time it is tried online. */
export async function verifyCode(code: string): Promise<GateProblem | null> {
  if (await wasVerified(code)) {
    const patience = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
    return Promise.race([askServer(code).catch(() => null), patience]);
  }
  try {
    return await askServer(code);
  } catch (error) {
    if (navigator.onLine) return verificationFailed(describeFailure(error));
    const detail = 'You are offline, so only a code that has already worked on this device can be checked.';
    return { ...verificationFailed(CODE_REFUSED), detail };
  }
}
