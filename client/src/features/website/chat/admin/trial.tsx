import { Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { sanitise } from '#common/chat/rules';
import { ChatTrialDocument } from '../../../../gql/graphql';
import { useLiveQuery } from '../../../../lib/apollo/use-live-query';
import { Detail } from '../../../../ui/portal/detail';
import { Loaded } from '../../../../ui/portal/loaded';
import { Notice } from '../../../../ui/portal/notice';
import { FieldRow, Panel } from '../../../../ui/portal/panel';
import { SearchBox } from '../../../../ui/portal/search-box';

export function Trial(): ReactNode {
  const [typed, setTyped] = useState('');
  const question = sanitise(typed);
  const query = useLiveQuery(ChatTrialDocument, { question }, { skip: !question });
  return (
    <Panel title="Try a Question" description="See which written answer a visitor would get. Nothing is stored.">
      <FieldRow>
        <SearchBox label="Question to try" placeholder="Ask as a visitor would" value={typed} onChange={setTyped} />
      </FieldRow>
      {question && (
        <Loaded query={query} what="the answer">
          {({ chatTrial: { text, answered, suggestions } }) => (
            <Notice tone={answered ? 'success' : 'waiting'} title={answered ? 'Answered' : 'Not answered'}>
              <Text inherit style={{ whiteSpace: 'pre-line', overflowWrap: 'anywhere' }}>
                {text}
              </Text>
              {suggestions.map((suggestion) => (
                <Detail key={suggestion}>Offers: {suggestion}</Detail>
              ))}
            </Notice>
          )}
        </Loaded>
      )}
    </Panel>
  );
}
