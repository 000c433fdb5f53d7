import { ApiClient } from '../support/api-client';
import { DEMO_PASSWORD } from '../support/people';
import { screenQueries } from '../support/screen-queries';
import type { Row } from './run';
import { fillPractice } from './support/large-practice';
import { asking } from './support/light-client';
import { median, msOf, percentile, takeTurns } from './support/measure';
import type { Stage } from './support/stage';

const WARM_UP = 100;
const ROUNDS = 300;
const MOST_RATIO = 1.5;

async function practiceOf(stage: Stage, clients: number) {
  const env = await stage.data();
  const tapped = await stage.tappedApp(env);
  const { email, surname, fileNumber } = await fillPractice(env.DATABASE_URL!, clients);
  const [admin, client] = [tapped.admin, await new ApiClient(tapped.url).signIn(email, DEMO_PASSWORD)];
  const limited = await new ApiClient(tapped.url).signIn('limited@example.com', DEMO_PASSWORD);
  const { dashboard, today, inbox, board, clients: list } = screenQueries;
  const forStaff = {
    "The firm's dashboard": today(),
    Inbox: inbox(),
    'Inbox, new files': inbox({ reviewed: false }),
    'Search for a common word': inbox({ search: 'receipt' }),
    'Search for one file': inbox({ search: fileNumber }),
    "Search for one client's leases": inbox({ search: `${surname} lease` }),
    'Request board': board(),
    'Client list': list(),
  };
  const screens: [string, ApiClient, object][] = [
    ["The client's dashboard", client, dashboard()],
    ...[admin, limited].flatMap((person) =>
      Object.entries(forStaff).map(([name, operation]): [string, ApiClient, object] => [
        person === admin ? name : `${name}, for a limited colleague`,
        person,
        operation,
      ]),
    ),
  ];
  const counts: number[] = [];
  for (const [, person, operation] of screens)
    counts.push((await tapped.statementsDuring(asking(person, operation))).length);
  await tapped.stop();
  const { url } = await stage.app(env);
  return screens.map(([name, { token }, operation], index) => ({
    name,
    statements: counts[index]!,
    ask: asking({ url, token }, operation),
  }));
}

export async function run(stage: Stage): Promise<Row[]> {
  const [small, large] = [await practiceOf(stage, 300), await practiceOf(stage, 3000)];
  const rows: Row[] = [];
  for (const [index, { name, statements, ask }] of large.entries()) {
    const peer = small[index]!;
    if ((await ask()).includes('"totalCount":0,"pageInfo"') && name.startsWith('Search'))
      throw new Error(`${name} found nothing.`);
    const contenders = { large: () => msOf(ask), small: () => msOf(peer.ask) };
    await takeTurns(WARM_UP, contenders);
    const times = await takeTurns(ROUNDS, contenders);
    const [slow, peerSlow] = [percentile(times.large, 0.95), percentile(times.small, 0.95)];
    rows.push({
      name: `${name}, 3,000 clients and 1,000,000 files`,
      value:
        `p95 ${slow.toFixed(1)} ms, ${(slow / peerSlow).toFixed(2)} times a tenth of the data; ` +
        `medians ${median(times.large).toFixed(1)} and ${median(times.small).toFixed(1)} ms; ${statements} and ${peer.statements} statements`,
      target: `at most ${MOST_RATIO} times, with no more statements`,
      met: slow / peerSlow <= MOST_RATIO && statements <= peer.statements,
    });
  }
  return rows;
}
