import { thread } from '../../platform/threads/thread';
import type * as Tasks from './signing.thread';

export const printer = thread<typeof Tasks>('signing');
