import { plainTitle } from '#common/returns/kinds';
import { defaultProfile, profileFields } from '#common/returns/profile';
import { stages } from '#common/returns/stages';
import { plural } from '#common/text';
import { formatDateTime, formatDay } from '#common/time';
import { ReturnEvent, TaxProfile, TaxReturn } from '../../returns';
import { type Section, textOf } from './section';

/** Staff's notes and the history are only in the firm's copy. */
export const returns: Section = async ({ em, client, reader }) => {
  const rows = await em.find(TaxReturn, { client }, { orderBy: { periodEnd: 'asc', kind: 'asc' } });
  const facts = (await em.findOne(TaxProfile, { client }))?.facts ?? {};
  const events = reader.isAdmin
    ? await em.find(ReturnEvent, { taxReturn: rows }, { orderBy: { at: 'asc', turn: 'asc' } })
    : [];
  const profile = profileFields.flatMap(([key, { label, options }]) => {
    const value = facts[key];
    return value && value !== defaultProfile[key] ? `${label}: ${options[value]}` : [];
  });
  if (facts.dateOfDeath) profile.push(`Date of death: ${formatDay(facts.dateOfDeath)}`);
  if (rows.length + profile.length === 0) return [];
  const lines = rows.flatMap((row) => [
    '',
    `${plainTitle(row)}: ${stages[row.stage].name}`,
    `   File by ${formatDay(row.fileBy)}`,
    row.payBy && `   Pay by ${formatDay(row.payBy)}`,
    row.filedOn && `   Filed on ${formatDay(row.filedOn)}`,
    row.confirmation && `   Confirmation number ${row.confirmation}`,
    reader.isAdmin && row.note && `   Staff's note: ${row.note}`,
    ...events
      .filter(({ taxReturn }) => taxReturn === row)
      .map(({ at, stage, detail, actorName }) =>
        [`   ${formatDateTime(at)}`, stage && stages[stage].name, detail, actorName].filter(Boolean).join(' · '),
      ),
  ]);
  return [
    { folder: [], name: 'Returns.txt', about: plural(rows.length, 'return'), text: textOf([...profile, ...lines]) },
  ];
};
