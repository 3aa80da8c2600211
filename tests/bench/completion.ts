import { setTimeout as sleep } from 'node:timers/promises';
import { RSCTL, serve, timed } from './kit';

const ROUNDS = 11;

/** The slowest of some presses of Tab. */
async function slowest(env, typed) {
  const runs = [];
  for (let round = 0; round < ROUNDS; round++)
    runs.push(await timed([...RSCTL, '__complete', 'workload', 'get', typed], env));
  return `${Math.max(...runs.map(({ ms }) => ms)).toFixed(0)} ms, ${runs.at(-1).lines} names`;
}

export async function* completion() {
  const near = await serve('--workloads', '20000', '--latency', '30');
  yield ['Completing a name among 20,000, with none cached', '300 ms', await slowest(near.env, 'app-')];
  // The first Tab started a run that fetches them.
  await sleep(10_000);
  yield ['The same once they are', '300 ms', await slowest(near.env, 'app-')];
  near.stop();
  const far = await serve('--latency', '5000');
  yield ['The same from a console that takes 5 s', '300 ms', await slowest(far.env, 'app-')];
  far.stop();
}
