import { ActionIcon, Button, Textarea } from '@mantine/core';
import type { GetInputPropsReturnType } from '@mantine/form';
import { Bold, Heading2, Image, Italic, Link2, List, Table } from 'lucide-react';
import { type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { picturePath } from '#common/firm/pages';
import { PictureButton } from '../picture-button';
import classes from './articles.module.css';
import { around, block, eachLine, link, type Marker } from './markup';
import { Preview } from './preview';

const DESCRIBE = 'Describe the picture';

const TOOLS = [
  { label: 'Heading', Icon: Heading2, mark: eachLine('## ', 'A heading') },
  { label: 'Bold', Icon: Bold, mark: around('**', '**', 'bold words') },
  { label: 'Italic', Icon: Italic, mark: around('*', '*', 'italic words') },
  { label: 'Link', Icon: Link2, mark: link },
  { label: 'List', Icon: List, mark: eachLine('- ', 'A point') },
  {
    label: 'Table',
    Icon: Table,
    mark: block('| Item | Amount |\n| --- | ---: |\n| First | $100 |\n| **Total** | **$100** |', 'First'),
  },
];

/** Markdown beside what it becomes. Where there is no room for both, one shows at a time. */
export function MarkdownField({ input }: { input: GetInputPropsReturnType }): ReactNode {
  const area = useRef<HTMLTextAreaElement>(null);
  const preview = useRef<HTMLDivElement>(null);
  const [isPreviewing, setPreviewing] = useState(false);

  function apply(mark: Marker): void {
    const field = area.current;
    if (!field) return;
    const { value } = field;
    const { from, to, text, select } = mark(value, field.selectionStart, field.selectionEnd);
    flushSync(() => setPreviewing(false));
    field.focus();
    field.setSelectionRange(from, to);
    // The only way to insert text that Ctrl+Z can take back.
    if (!document.execCommand?.('insertText', false, text)) {
      flushSync(() => input.onChange(value.slice(0, from) + text + value.slice(to)));
    }
    const at = from + text.lastIndexOf(select);
    field.setSelectionRange(at, at + select.length);
  }

  function follow({ scrollTop, scrollHeight, clientHeight }: HTMLElement): void {
    const other = preview.current;
    if (other)
      other.scrollTop = (scrollTop / (scrollHeight - clientHeight || 1)) * (other.scrollHeight - other.clientHeight);
  }

  return (
    <div className={classes.room}>
      <div className={classes.tools} role="group" aria-label="Formatting">
        {TOOLS.map(({ label, Icon, mark }) => (
          <ActionIcon key={label} aria-label={label} title={label} onClick={() => apply(mark)}>
            <Icon size={18} />
          </ActionIcon>
        ))}
        <PictureButton
          use="ARTICLE"
          variant="subtle"
          px={12}
          leftSection={<Image size={18} />}
          onUploaded={(id) => apply(block(`![${DESCRIBE}](${picturePath(id)})`, DESCRIBE))}
        >
          Picture
        </PictureButton>
        <Button variant="outline" className={classes.flip} onClick={() => setPreviewing(!isPreviewing)}>
          {isPreviewing ? 'Back to the Text' : 'Preview'}
        </Button>
      </div>
      <div className={classes.panes} data-previewing={(isPreviewing && !input.error) || undefined}>
        <Textarea
          ref={area}
          label="Text"
          description="A blank line starts a paragraph. {{name}}, {{phone}}, {{email}} and {{address}} follow your settings."
          classNames={{ root: classes.writing, input: classes.text }}
          onScroll={(event) => follow(event.currentTarget)}
          {...input}
        />
        <Preview ref={preview} markdown={input.value} />
      </div>
    </div>
  );
}
