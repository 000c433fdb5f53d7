import type { EntityClass } from '@mikro-orm/postgresql';
import type { Router } from 'express';
import type { Platform } from './platform';

/** What one running module gives the app. */
export interface Parts<Services> {
  /** Its interface: what its resolvers, the modules below it and the commands may call. */
  services: Services;
  routes?: Router[];
  /** Work that time alone makes due, by a name for the log. It is done every five minutes. */
  timed?: Record<string, () => Promise<unknown>>;
  /** Runs before the server takes requests, and never for a one-off command. */
  start?(): Promise<void>;
}

export interface Module<Above, Services> {
  entities: EntityClass<object>[];
  resolvers: (new (services: Above & Services) => object)[];
  /** `above` holds the services of the modules that come earlier in the list. Job queues are declared here. */
  create(platform: Platform, above: Above): Parts<Services>;
}

/** Only infers the types. `Above` is taken from `create`, so a resolver that needs more does not compile. */
export const defineModule = <Services, Above = object>(
  module: Pick<Module<Above, Services>, 'create'> & NoInfer<Omit<Module<Above, Services>, 'create'>>,
): Module<Above, Services> => module;

export type ServicesOf<Defined> = Defined extends { create(...args: never[]): Parts<infer Services> }
  ? Services
  : never;
