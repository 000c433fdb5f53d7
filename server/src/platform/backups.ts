/** One backup of the series, by a name that sorts as its time does. */
export interface KeptBackup {
  name: string;
  createdAt: string;
}

export interface BackupOrder {
  /** Whose backups these are. A place that holds another installation's is refused. */
  installation: string;
  now: Date;
  /** Earlier backups went to this place, so finding it empty means that its disk is not there. */
  expectsEarlier: boolean;
  /** Trust nothing that is already there, and put back what differs. */
  mend: boolean;
  /** The name of a backup that thinning must leave. */
  spare?: string;
  signal: AbortSignal;
  /** Throws if another process may have taken the work over. It is asked before anything is removed. */
  requireTurn(): Promise<void>;
}

export interface BackupResult extends KeptBackup {
  files: number;
  /** What this backup added to those before it. */
  addedBytes: number;
  /** How many stored objects it lacks, or holds damaged, because storage had already lost them. */
  lost: number;
  kept: KeptBackup[];
  /** Why older backups could not be thinned, if they could not. */
  untidy?: string;
}

export interface CheckResult extends KeptBackup {
  files: number;
  /** One line for each file that did not come back whole. */
  faults: string[];
}

/** The series of backups that the app keeps by itself. What the owner can put right is thrown as a `StartupError`. */
export interface Backups {
  /** Where they go, in words. */
  place: string;
  /** Whether one disk failing would take both them and the data. */
  sharesDisk(): Promise<boolean>;
  take(order: BackupOrder): Promise<BackupResult>;
  /** Restores the newest into a scratch database, and reads every file back. */
  check(installation: string, signal: AbortSignal): Promise<CheckResult>;
}
