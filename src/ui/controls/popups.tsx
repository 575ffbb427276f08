import { Dialog } from '@base-ui/react/dialog';
import { Menu } from '@base-ui/react/menu';
import { Popover } from '@base-ui/react/popover';
import { Square, SquareCheck, X } from 'lucide-react';
import { Fragment, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { Busy } from './busy';

export interface MenuItem {
  readonly label: string;
  readonly onSelect: () => void;
  readonly disabled?: boolean;
  /** Makes it a checkbox, which leaves the menu open. */
  readonly checked?: boolean;
}

function Item({ label, onSelect, disabled, checked }: MenuItem): ReactElement {
  if (checked === undefined) {
    return (
      <Menu.Item className="menu-item" disabled={disabled} onClick={onSelect}>
        {label}
      </Menu.Item>
    );
  }
  return (
    <Menu.CheckboxItem className="menu-item" checked={checked} onCheckedChange={onSelect}>
      {label} {checked ? <SquareCheck /> : <Square />}
    </Menu.CheckboxItem>
  );
}

interface AnchoredProps {
  readonly label: string;
  readonly anchor: Element;
  readonly onClose: () => void;
}

/** A popup hangs from a button's right edge, as buttons stand at the right of what they act on. */
function alignmentTo(anchor: Element): 'start' | 'end' {
  return anchor.hasAttribute('aria-haspopup') ? 'end' : 'start';
}

/** A press on the button that opened a popup is left to that button, which toggles it. */
function closer({
  anchor,
  onClose,
}: AnchoredProps): (open: boolean, details: { reason: string; event: Event }) => void {
  return (open, { reason, event }) => {
    const target = event instanceof FocusEvent ? event.relatedTarget : event.target;
    const isOnOpener =
      anchor.hasAttribute('aria-haspopup') && target instanceof Node && anchor.contains(target);
    if (!open && !(isOnOpener && reason === 'outside-press')) onClose();
  };
}

/**
 * Tab past either end closes a popup. The library's focus guards would catch it instead, and have no trigger
 * to go on from, so they are hidden, by the `span` around each popup and in the CSS.
 */
function tabCloser({ anchor, onClose }: AnchoredProps): (event: KeyboardEvent) => void {
  return (event) => {
    if (event.key !== 'Tab' || event.defaultPrevented) return;
    const onward = event.shiftKey ? Node.DOCUMENT_POSITION_PRECEDING : Node.DOCUMENT_POSITION_FOLLOWING;
    const hasNextStop = [...event.currentTarget.querySelectorAll<HTMLElement>(':not(:disabled)')].some(
      (stop) =>
        stop.tabIndex >= 0 &&
        stop.offsetParent &&
        (event.target as Node).compareDocumentPosition(stop) & onward,
    );
    if (hasNextStop) return;
    event.preventDefault();
    if (anchor instanceof HTMLElement) anchor.focus();
    onClose();
  };
}

export function MenuPopup(
  props: AnchoredProps & { readonly groups: readonly (readonly MenuItem[])[] },
): ReactElement {
  return (
    <span hidden>
      <Menu.Root open modal={false} onOpenChange={closer(props)}>
        <Menu.Portal>
          <Menu.Positioner
            className="popup-place"
            anchor={props.anchor}
            align={alignmentTo(props.anchor)}
            sideOffset={4}
          >
            <Menu.Popup className="popup menu" aria-label={props.label} onKeyDown={tabCloser(props)}>
              {props.groups
                .filter((items) => items.length > 0)
                .map((items, position) => (
                  <Fragment key={items[0]?.label}>
                    {position > 0 && <Menu.Separator className="menu-separator" />}
                    {items.map((item) => (
                      <Item key={item.label} {...item} />
                    ))}
                  </Fragment>
                ))}
            </Menu.Popup>
          </Menu.Positioner>
        </Menu.Portal>
      </Menu.Root>
    </span>
  );
}

export function PopoverPopup(props: AnchoredProps & { readonly children: ReactNode }): ReactElement {
  return (
    <span hidden>
      <Popover.Root open onOpenChange={closer(props)}>
        <Popover.Portal>
          <Popover.Positioner
            className="popup-place"
            anchor={props.anchor}
            align={alignmentTo(props.anchor)}
            sideOffset={4}
            collisionPadding={8}
          >
            <Popover.Popup className="popup" aria-label={props.label} onKeyDown={tabCloser(props)}>
              {props.children}
            </Popover.Popup>
          </Popover.Positioner>
        </Popover.Portal>
      </Popover.Root>
    </span>
  );
}

interface DialogPopupProps {
  readonly title: string;
  /** Leaves out the heading and the close button. */
  readonly isBare?: boolean;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

export function DialogPopup({ title, isBare, onClose, children }: DialogPopupProps): ReactElement {
  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Backdrop className="dialog-backdrop" />
        <Dialog.Popup className="popup dialog" aria-label={title}>
          {!isBare && (
            <div className="dialog-header">
              <Dialog.Title>{title}</Dialog.Title>
              <Dialog.Close className="icon-button" aria-label="Close">
                <X />
              </Dialog.Close>
            </div>
          )}
          {children}
        </Dialog.Popup>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

interface DialogActionsProps {
  /** Work that the dialog waits for. */
  readonly busy?: { readonly label: string; readonly progress: number | undefined } | false;
  readonly onCancel: () => void;
  /** The buttons after Cancel. */
  readonly children: ReactNode;
}

export function DialogActions({ busy, onCancel, children }: DialogActionsProps): ReactElement {
  return (
    <div className="dialog-actions">
      {busy && <Busy {...busy} />}
      <button type="button" className="button" onClick={onCancel}>
        Cancel
      </button>
      {children}
    </div>
  );
}
