import { LockMode, UniqueConstraintViolationException } from '@mikro-orm/core';
import { DAY_MS } from '#common/limits';
import { may, notPermitted } from '#common/permissions';
import { displayName } from '#common/text';
import { oneTagSchema } from '#common/validation/client';
import type { Viewer } from '../../../graphql/context';
import { addMs } from '../../../platform/clock';
import { idOrNone, type Transaction } from '../../../platform/database';
import type { Queue } from '../../../platform/jobs';
import type { Platform } from '../../../platform/platform';
import { notFound, parseInput, Refusal } from '../../../platform/refusal';
import { Account } from '../../identity';
import type { AssignmentService } from '../assignment.service';
import { Client } from '../client.entity';
import type { ClientService } from '../client.service';
import { scope } from '../scope';
import { BulkRun, BulkStep } from './bulk-run.entity';
import { BulkAction, type BulkRunStartInput, type BulkRunType } from './bulk.types';
import { refuseIfTooMany } from './failure';
import type { Step, Steps } from './steps';
import { summaryOf } from './summary';

// Few enough that stopping the server never waits long for a job.
const STEPS_A_JOB = 100;
const MOST_FAILURES = 500;
const KEPT_DAYS = 7;

const INSERT_STEPS = `insert into bulk_step (run_id, position, step)
  select $1, position, step from jsonb_array_elements($2) with ordinality as steps (step, position)`;

const importing = (): Refusal =>
  new Refusal({
    code: 'IMPORT_RUNNING',
    message: 'Another import is still running. Wait until it ends, and choose the file again.',
  });

/** Why a step failed, where that is the step's own affair and the rest should go on. */
export function reasonFor(error: unknown): string {
  if (error instanceof UniqueConstraintViolationException) return 'Another client has this code.';
  if (error instanceof Refusal) return error.message;
  throw error;
}

/** Runs work on many clients as a job, a step to a transaction, so that each is done once whatever is interrupted. */
export class BulkService {
  private readonly queue: Queue<{ runId: string }>;

  constructor(
    private readonly platform: Platform,
    private readonly use: { assignments: AssignmentService; clients: ClientService; bulkSteps: Steps },
  ) {
    this.queue = platform.jobs.queue('bulk-run', ({ runId }) => this.advance(runId));
  }

  async startAction(
    viewer: Viewer,
    { action, clientIds, filter, staffId = null, ...input }: BulkRunStartInput,
  ): Promise<string> {
    const em = this.platform.db.em();
    if (!clientIds === !filter)
      throw new Refusal({ code: 'INVALID_INPUT', message: 'Give either clientIds or a filter.' });
    refuseIfTooMany(clientIds ?? [], 'clientIds');
    if (action === BulkAction.ASSIGN && !may(viewer, 'everyClient')) {
      throw new Refusal({ code: 'NOT_PERMITTED', message: notPermitted('everyClient') });
    }
    if (staffId) await this.use.assignments.member(em, staffId);
    const tag = action === BulkAction.TAG || action === BulkAction.UNTAG ? parseInput(oneTagSchema, input).tag : '';
    const where = [
      ...this.use.clients.matching(viewer, filter ?? {}),
      clientIds ? { id: clientIds.map(idOrNone) } : {},
    ];
    const clients = await em.find(Client, { $and: where }, { orderBy: { createdAt: 'asc', id: 'asc' } });
    if (clients.length === 0) throw notFound('Client');
    const does = action.toLowerCase() as Lowercase<BulkAction>;
    const steps = clients.map((client) => ({ does, id: client.id, who: displayName(client), tag, staffId }));
    return this.start(viewer, action, steps);
  }

  start(viewer: Viewer, action: BulkRun['action'], steps: Step[]): Promise<string> {
    const { db, clock } = this.platform;
    if (steps.length === 0) throw new Refusal({ code: 'NOTHING_TO_DO', message: 'There is nothing to add or change.' });
    const started = db.transaction(async (tx) => {
      // An earlier report stays only if it has something to act on.
      await tx.execute("delete from bulk_run where actor_id = ? and done = total and failures = '[]'", [viewer.id]);
      const run = tx.create(BulkRun, {
        actor: viewer.id,
        address: viewer.address,
        action,
        total: steps.length,
        createdAt: clock.now(),
      });
      await tx.flush();
      await db.query(INSERT_STEPS, [run.id, JSON.stringify(steps)], tx);
      await this.queue.add(tx, { runId: run.id });
      return run.id;
    });
    return started.catch((error: unknown) => {
      throw error instanceof UniqueConstraintViolationException ? importing() : error;
    });
  }

  /** Two at once would each add the same people. */
  async refuseIfImporting(): Promise<void> {
    if (await this.platform.db.em().count(BulkRun, { action: 'IMPORT', endedAt: null })) throw importing();
  }

  async list(viewer: Viewer): Promise<BulkRunType[]> {
    const runs = await this.platform.db
      .em()
      .find(BulkRun, { actor: viewer.id }, { orderBy: { createdAt: 'desc' }, limit: 5 });
    return runs.map(({ id, action, total, done, tally, failures, endedAt }) => {
      return {
        id,
        action,
        total,
        done,
        failures,
        running: !endedAt,
        summary: summaryOf(tally),
        failedCount: tally.failed ?? 0,
      };
    });
  }

  /** What has been done stays done. */
  stop(viewer: Viewer, id: string): Promise<void> {
    return this.platform.db.transaction(async (tx) => {
      const run = await tx.findOne(
        BulkRun,
        { id: idOrNone(id), actor: viewer.id },
        { lockMode: LockMode.PESSIMISTIC_WRITE },
      );
      if (!run) throw notFound('Run');
      await tx.nativeDelete(BulkStep, { run });
      run.endedAt ??= this.platform.clock.now();
    });
  }

  async dismiss(viewer: Viewer, id: string): Promise<void> {
    await this.platform.db.transaction((tx) =>
      tx.nativeDelete(BulkRun, { id: idOrNone(id), actor: viewer.id, endedAt: { $ne: null } }),
    );
  }

  removeOld(): Promise<number> {
    const { db, clock } = this.platform;
    return db.em().nativeDelete(BulkRun, { createdAt: { $lt: addMs(clock.now(), -KEPT_DAYS * DAY_MS) } });
  }

  private async advance(runId: string): Promise<void> {
    const { db } = this.platform;
    for (let count = 0; count < STEPS_A_JOB; count++) {
      const next = await db.em().findOne(BulkStep, { run: runId }, { orderBy: { position: 'asc' } });
      if (!next) return;
      const settle = (failure?: string): Promise<void> => db.transaction((tx) => this.settle(tx, runId, next, failure));
      await settle().catch((error: unknown) => settle(reasonFor(error)));
    }
    await db.transaction((tx) => this.queue.add(tx, { runId }));
  }

  /** Takes a step, or records why that failed, unless another process has done either. */
  private async settle(tx: Transaction, runId: string, { position, step }: BulkStep, failure?: string): Promise<void> {
    const run = await tx.findOne(BulkRun, runId, { lockMode: LockMode.PESSIMISTIC_WRITE });
    if (!run || (await tx.nativeDelete(BulkStep, { run, position })) === 0) return;
    const counted = failure ? 'failed' : (await this.take(tx, run, step)) && step.does;
    if (counted) run.tally = { ...run.tally, [counted]: (run.tally[counted] ?? 0) + 1 };
    if (failure && run.failures.length < MOST_FAILURES)
      run.failures = [...run.failures, { who: step.who, reason: failure }];
    if (++run.done === run.total) run.endedAt = this.platform.clock.now();
  }

  /** With the access that whoever asked has now. */
  private async take(tx: Transaction, run: BulkRun, step: Step): Promise<boolean> {
    const member = await tx.findOneOrFail(Account, run.actor.id);
    const actor = { ...member, isAdmin: member.isAdmin, address: run.address, clientIds: [], ownClientId: null };
    const isAllowed =
      may(actor, 'everyClient') ||
      (!['IMPORT', 'ASSIGN'].includes(run.action) && 'id' in step && (await scope(actor).covers(tx, [step.id])));
    if (member.deactivatedAt || !isAllowed)
      throw new Refusal({ code: 'NOT_PERMITTED', message: 'You no longer have access to do this.' });
    return this.use.bulkSteps.take(tx, actor, step, run.createdAt);
  }
}
