import { Download } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { countOf } from '../../common/wording';
import type { RowSpan } from '../../worker/contract';
import { onDemand } from './on-demand';
import type { MenuItem } from './popups';

// The popup library is a quarter of all script, so it loads when the first popup opens.
const MenuPopup = onDemand(async () => (await import('./popups')).MenuPopup);
const PopoverPopup = onDemand(async () => (await import('./popups')).PopoverPopup);

interface OpenerProps {
  readonly label: string;
  /** What the button shows. With `isIcon` the label is its tooltip. */
  readonly face: ReactNode;
  readonly isIcon?: boolean;
}

interface PopupButtonProps extends OpenerProps {
  readonly kind: 'menu' | 'dialog';
  readonly renderPopup: (anchor: Element, close: () => void) => ReactNode;
}

function PopupButton({ label, face, isIcon, kind, renderPopup }: PopupButtonProps): ReactElement {
  const [anchor, setAnchor] = useState<Element>();
  return (
    <>
      <button
        type="button"
        className={isIcon ? 'icon-button' : 'button'}
        aria-label={isIcon ? label : undefined}
        data-tip={isIcon && !anchor ? label : undefined}
        aria-haspopup={kind}
        aria-expanded={anchor !== undefined}
        onClick={(event) => setAnchor(anchor ? undefined : event.currentTarget)}
      >
        {face}
      </button>
      {anchor && renderPopup(anchor, () => setAnchor(undefined))}
    </>
  );
}

export function MenuButton(
  props: OpenerProps & { readonly groups: readonly (readonly MenuItem[])[] },
): ReactElement {
  const { groups, ...opener } = props;
  return (
    <PopupButton
      {...opener}
      kind="menu"
      renderPopup={(anchor, close) => (
        <MenuPopup label={opener.label} anchor={anchor} onClose={close} groups={groups} />
      )}
    />
  );
}

export function PopoverButton(
  props: OpenerProps & { readonly children: (close: () => void) => ReactNode },
): ReactElement {
  const { children, ...opener } = props;
  return (
    <PopupButton
      {...opener}
      kind="dialog"
      renderPopup={(anchor, close) => (
        <PopoverPopup label={opener.label} anchor={anchor} onClose={close}>
          {children(close)}
        </PopoverPopup>
      )}
    />
  );
}

type MenuGroups = readonly (readonly MenuItem[])[];

interface ExportProps {
  /**
   * As a function, it is given the selected rows while the user has chosen to export only those. While undefined,
   * the menu waits: an item that came later would push the focused one away.
   */
  readonly groups: MenuGroups | ((only: RowSpan | undefined) => MenuGroups) | undefined;
  readonly selectedRows?: () => RowSpan | undefined;
}

function ExportMenu(props: ExportProps & { anchor: Element; onClose: () => void }): ReactElement | undefined {
  const { groups, selectedRows, ...popup } = props;
  const [selected] = useState(selectedRows);
  const [isNarrowed, setNarrowed] = useState(false);
  const narrowing = selected && {
    label: `Only the ${countOf(selected.end - selected.start, 'selected row')}`,
    checked: isNarrowed,
    onSelect: () => setNarrowed(!isNarrowed),
  };
  const forms = typeof groups === 'function' ? groups(isNarrowed ? selected : undefined) : groups;
  return forms && <MenuPopup label="Export" {...popup} groups={[narrowing ? [narrowing] : [], ...forms]} />;
}

export function ExportButton(props: ExportProps): ReactElement {
  return (
    <PopupButton
      label="Export"
      face={
        <>
          <Download /> Export
        </>
      }
      kind="menu"
      renderPopup={(anchor, close) => <ExportMenu {...props} anchor={anchor} onClose={close} />}
    />
  );
}
