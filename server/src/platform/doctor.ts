export interface Finding {
  /** A note is for the owner to weigh. Only a failure changes the exit code of `doctor`. */
  status: 'ok' | 'note' | 'FAILED';
  subject: string;
  detail: string;
}

/** What the `doctor` command knows of a running installation, less the firm's own settings. */
export interface Doctor {
  /** The database and the server's settings, which are quick to look at. */
  installation(): Promise<Finding[]>;
  /** Storage, mail and the rest. Each is called, so this can take most of a minute. */
  services(): Promise<Finding[]>;
}
