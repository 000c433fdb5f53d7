import { Arg, Args, type ClassType, ID } from 'type-graphql';
import { PageArgs } from './pagination';

// The arguments that every root field names alike.

type Argument = ReturnType<typeof Args>;

export const Input = (type: ClassType): Argument => Arg('input', () => type);

export const Filter = (type: ClassType): Argument => Arg('filter', () => type, { nullable: true });

export const Id = (): Argument => Arg('id', () => ID);

export const Paging = (): Argument => Args(() => PageArgs);
