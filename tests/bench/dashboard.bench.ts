import { DEMO_PASSWORD } from '../support/people';
import { screenQueries } from '../support/screen-queries';
import { ApiClient } from '../support/api-client';
import type { Row } from './run';
import { asking } from './support/light-client';
import { median, msOf, takeTurns } from './support/measure';
import type { Stage } from './support/stage';

const CONNECTIONS = 20;
const ROUNDS = 7;
const ROUND_MS = 4000;
const LEAST_SHARE = 0.4;
// Release 0.1.0's.
const MOST_STATEMENTS = 9;

async function perSecond(ask: () => Promise<unknown>) {
  let answered = 0;
  const end = performance.now() + ROUND_MS;
  async function connection() {
    for (; performance.now() < end; answered++) await ask();
  }
  const ms = await msOf(() => Promise.all(Array.from({ length: CONNECTIONS }, connection)));
  return (answered / ms) * 1000;
}

/** The sample client's dashboard. The bare server repeats what the app sent to PostgreSQL for one such request. */
export async function run(stage: Stage): Promise<Row[]> {
  const env = { ...(await stage.data()), SAMPLE_DATA: 'true' };
  const tapped = await stage.tappedApp(env);
  const client = await new ApiClient(tapped.url).signIn('client@example.com', DEMO_PASSWORD);
  const operation = screenQueries.dashboard();
  const statements = await tapped.statementsDuring(asking(client, operation));
  await tapped.stop();

  const askApp = asking({ url: (await stage.app(env)).url, token: client.token }, operation);
  const askBare = asking(
    { url: await stage.peer('sql', { connectionString: env.DATABASE_URL, statements }) },
    operation,
  );
  const rates = await takeTurns(ROUNDS, { app: () => perSecond(askApp), bare: () => perSecond(askBare) });
  const [app, bare] = [median(rates.app), median(rates.bare)];
  return [
    {
      name: `The client's dashboard (${statements.length} statements), ${CONNECTIONS} connections`,
      value: `${app.toFixed(0)} a second, ${(app / bare).toFixed(2)} of bare HTTP and pg (${bare.toFixed(0)})`,
      target: `${LEAST_SHARE} of it, in at most ${MOST_STATEMENTS}`,
      met: app / bare >= LEAST_SHARE && statements.length <= MOST_STATEMENTS,
    },
  ];
}
