import { Button } from '@mantine/core';
import { type ReactNode, useEffect } from 'react';
import { Link } from 'react-router';
import { useListPath } from '../../../lib/last-list';
import { adminPath } from '../../../lib/portal-paths';
import { useParam } from '../../../lib/use-param';
import { Panels } from '../../../ui/portal/panel';
import { LettersScreen } from '../letters/letters-screen';
import classes from '../signing.module.css';
import { NewRequest } from './new-request';
import { RequestList } from './request-list';
import { RequestPage } from './request-page';
import { SavedForms } from './saved-forms';

const LETTERS = (
  <Button size="sm" variant="outline" component={Link} to={adminPath('signatures', { request: 'letters' })}>
    Engagement Letters
  </Button>
);

/** The list, a new request, engagement letters or one request, as the address says. */
export function SignaturesScreen(): ReactNode {
  const list = useListPath('signatures');
  const [id] = useParam('request');
  useEffect(() => void scrollTo(0, 0), [id]);
  if (!id) {
    return (
      <Panels>
        <RequestList actions={LETTERS} />
        <SavedForms />
      </Panels>
    );
  }
  return (
    <div className={classes.wide}>
      <Link className={classes.back} to={list}>
        All signatures
      </Link>
      {id === 'new' ? <NewRequest /> : id === 'letters' ? <LettersScreen /> : <RequestPage key={id} id={id} />}
    </div>
  );
}
