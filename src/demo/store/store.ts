import type { Clock } from '#core/base/clock';
import { messageOf } from '#core/base/errors';
import { userById } from '../auth/users';
import type { DemoUser, World } from '../base/model';
import { settleJobs } from '../jobs/jobs';
import { ApiError, unsupported } from '../base/errors';
import type { Context, Fields } from '../base/part';
import { stableUuid } from '../base/random';
import { withoutSecrets } from '../base/secrets';
import type { Entry, Journal } from './journal';
import type { Registry } from './registry';

function contextOf(world: World, user: DemoUser, now: number, ticks: number, sequence: number): Context {
  let ids = 0;
  return { world, user, now, ticks, newId: () => stableUuid('change', sequence, ids++) };
}

/** The world, as the seeded estate with every mutation so far applied to it. */
export class DemoStore {
  world: World;
  private entries: Entry[] = [];
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    readonly registry: Registry,
    private readonly createWorld: () => World,
    private readonly clock: Clock,
    private journal?: Journal,
  ) {
    this.world = createWorld();
  }

  /** Takes in what other processes have changed, and moves jobs on. */
  refresh(): Promise<void> {
    return this.inTurn(async () => {
      await this.catchUp();
      settleJobs(this.world, this.clock.ticks());
    });
  }

  async resolve(kind: 'query' | 'mutation', root: string, args: Fields, user: DemoUser) {
    if (kind === 'mutation') return this.inTurn(() => this.mutate(root, args, user));
    const context = contextOf(this.world, user, this.clock.now(), this.clock.ticks(), 0);
    return { value: this.registry.query.get(root)?.(args as never, context), context };
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => {});
    return result;
  }

  private async mutate(root: string, args: Fields, user: DemoUser) {
    const change = () => {
      // A pinned clock stands still, yet each change needs a later time than the one before.
      const now = Math.max(this.clock.now(), this.nextTime());
      const entry = {
        root,
        args: this.journal ? withoutSecrets(args) : args,
        user: user.id,
        now,
        ticks: this.clock.ticks(),
      };
      const result = this.apply(entry);
      this.entries.push(entry);
      return result;
    };
    const { journal } = this;
    if (!journal) return change();
    const changeAndSave = async () => {
      await this.catchUp();
      const result = change();
      // Should the write fail, the next read finds the file behind and takes the change back.
      journal.forget();
      await journal.write(this.entries);
      return result;
    };
    return journal.locked(changeAndSave, () => {
      this.journal = undefined;
      return change();
    });
  }

  /** Just after the last change, unless the clock has since been set to another time altogether. */
  private nextTime() {
    const now = this.clock.now();
    const latest = this.entries.findLast((entry) => entry.now <= now + this.entries.length);
    return (latest?.now ?? 0) + 1;
  }

  private apply({ root, args, user: userId, now, ticks }: Entry) {
    const { world } = this;
    const resolver = this.registry.mutation.get(root);
    const user = userById(world, userId);
    if (!resolver) throw unsupported(root);
    if (!user) throw new ApiError(401, 'UNAUTHENTICATED: the user no longer exists');
    settleJobs(world, ticks);
    const context = contextOf(world, user, now, ticks, this.entries.length + 1);
    try {
      // A resolver may keep and later change its arguments, which must not rewrite the journal.
      const value = resolver(JSON.parse(JSON.stringify(args)) as never, context);
      for (const part of world.parts) part.afterMutation?.(root, args, context);
      return { value, context };
    } finally {
      world.cache.clear();
    }
  }

  private async catchUp() {
    const { journal } = this;
    const saved = await journal?.readIfChanged();
    if (!journal || !saved) return;
    if (JSON.stringify(saved.slice(0, this.entries.length)) !== JSON.stringify(this.entries)) {
      this.world = this.createWorld();
      this.entries = [];
    }
    for (const entry of saved.slice(this.entries.length)) {
      try {
        this.apply(entry);
      } catch (error) {
        // Under another seed or on a later day, the estate may refuse what it once took.
        if (!(error instanceof ApiError)) {
          journal.forget();
          throw journal.damaged(`${entry.root} cannot be replayed (${messageOf(error)})`);
        }
      }
      this.entries.push(entry);
    }
  }
}
