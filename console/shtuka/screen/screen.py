"""The screen: views in, pixels out; and events in, inputs out."""

from collections.abc import Hashable
from copy import copy
from functools import partial

import pygame

from shtuka.engine.input.inputs import Escape, Input, Key
from shtuka.engine.input.targets import Anywhere, Target
from shtuka.engine.saving.preferences import ROTATIONS
from shtuka.engine.views import AttractPage, HelpPage, View
from shtuka.screen.cabinet import Cabinet
from shtuka.screen.controls import Grips, Typing, keyboard_control
from shtuka.screen.footer import draw_footer, draw_key_column, footer_height, key_column_height
from shtuka.screen.kit import shapes, wide
from shtuka.screen.kit.canvas import Canvas
from shtuka.screen.kit.compositor import Compositor, upright_point, upright_size
from shtuka.screen.kit.frame import Area, Art, Frame, Paper, PenTool, Seat, Sprite, Stand
from shtuka.screen.pages.help import draw_help
from shtuka.screen.painters import PagePainters, Painters
from shtuka.screen.pen import Pen
from shtuka.screen.pictures import Pictures
from shtuka.sketch.book import Sketchbook
from shtuka.table import Source
from shtuka.translations import current_language

_MOUSE_AS_TOUCH = -1
_BLACK = (0, 0, 0)


class Screen:
    """`rotation` is clockwise, in degrees. `console` draws the buttons round the screen too."""

    def __init__(
        self, painters: Painters, pictures: Pictures, *, rotation: int = 0, console: bool = False
    ) -> None:
        self.rotation = rotation
        self.frame = Frame(0, 0, pictures)
        """What was last drawn."""
        self._painters: PagePainters = {
            **painters.pages,
            HelpPage: partial(draw_help, painters.figures),
        }
        self._console = console
        self._cabinet = Cabinet(painters.tracks)
        self._compositor: Compositor | None = None
        self._grips = Grips()
        self.sketches = Sketchbook()
        self._pen = Pen(self.sketches)
        self._typing = Typing()
        self._view: View | None = None
        self._state: tuple[object, ...] = ()
        self._drawn_as = (0, 0), rotation

    @property
    def rotation(self) -> int:
        return self._rotation

    @rotation.setter
    def rotation(self, degrees: int) -> None:
        if degrees not in ROTATIONS:
            raise ValueError(f"rotation must be one of {ROTATIONS}, not {degrees}")
        self._rotation = degrees

    @property
    def banks(self) -> bool:
        """Whether what was last drawn has each bank as one player's controls."""
        return self._view is not None and self._view.banks

    def invalidate(self) -> None:
        """Something else has drawn on the surface, so the next frame is painted whole."""
        self._state = ()
        if self._compositor is not None:
            self._compositor.invalidate()

    def draw(self, surface: pygame.Surface, view: View, lamps: frozenset[int], now: float) -> bool:
        """Returns whether the surface changed."""
        if view.rotation is not None:
            self.rotation = view.rotation
        if self._compositor is None or not self._compositor.serves(surface, self._rotation):
            self._compositor = Compositor(surface, self._rotation)
            self._drawn_as = surface.size, self._rotation
            self._state = ()
        lamps = lamps if self._console else frozenset()
        state = (
            view,
            lamps,
            self._grips.held,
            current_language(),
            self.sketches.version,
            self._pen.colour,
        )
        if state == self._state and self.frame.now <= now < self.frame.stale_at:
            return False
        self._state, self._view = state, view
        self.frame = self._describe(view, lamps, now)
        return self._compositor.show(self.frame.sprites)

    def _describe(self, view: View, lamps: frozenset[int], now: float) -> Frame:
        frame = Frame(now, view.since, self.frame.pictures, self._grips.held)
        frame.sketches, frame.pen_colour = self.sketches, self._pen.colour
        area = (0, 0, *upright_size(*self._drawn_as))
        frame.wide = wide.wide_layout(*area[2:], console=self._console)
        if frame.wide and view.page.fills_the_window:
            self._describe_wide(frame, area, frame.wide, view, lamps)
        else:
            if self._console:
                area = self._cabinet.draw(frame, area, view, lamps)
            self._describe_page(Canvas(frame, area), view)
        if view.brightness < 100:
            # An HDMI screen's backlight cannot be controlled.
            veil = Art(shapes.flat, area[2:], (_BLACK,))
            opacity = round(255 * (1 - view.brightness / 100))
            frame.sprites.append(Sprite(veil, area[:2], area, opacity, keep=True))
        return frame

    def _describe_page(self, canvas: Canvas, view: View) -> None:
        page = canvas.box
        if isinstance(view.page, AttractPage):
            canvas.control(canvas.box, Anywhere())
            if view.brightness:
                self._painters[AttractPage](canvas, page, view.page)
        else:
            footer = page.take_bottom(footer_height(canvas, view.notices))
            self._painters[type(view.page)](canvas, page, view.page)
            draw_footer(canvas, footer, view)

    def _describe_wide(
        self, frame: Frame, window: Area, layout: wide.WideLayout, view: View, lamps: frozenset[int]
    ) -> None:
        canvas = Canvas(frame, window, wide.SIZE)
        canvas.aside = column = copy(layout.column)
        keys = column.take_bottom(key_column_height(canvas, column.width, view.notices))
        self._painters[type(view.page)](canvas, copy(layout.picture), view.page)
        draw_key_column(canvas, keys, view)
        if self._console:
            self._cabinet.draw(frame, window, view, lamps, layout)

    def is_repeat(self, event: pygame.Event) -> bool:
        return event.type == pygame.KEYDOWN and _key(event) in self._grips

    def inputs(self, event: pygame.Event, source: Source, at: float) -> list[Input]:
        """Turns an event into inputs, using the controls of the last frame."""
        match event.type:
            case pygame.KEYDOWN:
                return self._key_down(event, source, at)
            case pygame.KEYUP:
                return self._grips.release(_key(event), source, at)
            case pygame.TEXTINPUT if self._view and self._view.typing:
                grabbing = any(isinstance(held, Seat | Stand) for held in self._grips.held)
                return self._typing.text(event.text, at, grabbing=grabbing)
            case pygame.MOUSEBUTTONDOWN if _is_click(event):
                return self._point("mouse", event.pos, source, at)
            case pygame.MOUSEBUTTONUP if _is_click(event):
                return self._grips.release("mouse", source, at)
            case pygame.MOUSEMOTION:
                if pygame.display.get_init():
                    pygame.mouse.set_visible(not getattr(event, "touch", False))
                self._drag("mouse", event.pos)
            case pygame.FINGERMOTION:
                self._drag(_finger(event), self._touched(event))
            case pygame.FINGERDOWN if event.touch_id != _MOUSE_AS_TOUCH:
                return self._point(_finger(event), self._touched(event), source, at)
            case pygame.FINGERUP:
                return self._grips.release(_finger(event), source, at)
            case pygame.WINDOWFOCUSLOST:
                return self._grips.release_all(source, at)
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED | pygame.KEYMAPCHANGED:
                self.invalidate()
        return []

    def _key_down(self, event: pygame.Event, source: Source, at: float) -> list[Input]:
        view = self._view
        control = keyboard_control(
            event,
            typing=bool(view and view.typing),
            stand_lifted=bool(view and view.stand_lifted),
            banks=self.banks,
        )
        if self.is_repeat(event):
            # Arrows repeat only where they move a cursor: in play, left is undo.
            choosing = any(isinstance(shown, Target) for _, shown in self.frame.controls)
            if control not in (Key.LEFT, Key.RIGHT) or not choosing:
                return []
        inputs = self._grips.press(_key(event), control, source, at)
        if view and view.typing:
            inputs += self._typing.key_down(event, at)
        return [Escape(at)] if event.key == pygame.K_ESCAPE else inputs

    def _touched(self, event: pygame.Event) -> tuple[float, float]:
        width, height = self._drawn_as[0]
        return min(event.x * width, width - 1), min(event.y * height, height - 1)

    def _drag(self, holder: Hashable, point: tuple[float, float]) -> None:
        if isinstance(paper := self._grips.of(holder), Paper) and any(
            paper == shown for _area, shown in self.frame.controls
        ):
            self._pen.move(holder, paper, upright_point(point, *self._drawn_as))

    def _point(
        self, holder: Hashable, point: tuple[float, float], source: Source, at: float
    ) -> list[Input]:
        control = self.frame.control_at(upright := upright_point(point, *self._drawn_as))
        if isinstance(control, Paper):
            self._pen.down(holder, control, upright)
        if isinstance(control, PenTool):
            self._pen.use(control)
        if isinstance(control, Seat) and not self._console and self._view and self._view.racing:
            control = None
        return self._grips.press(holder, control, source, at)


def _key(event: pygame.Event) -> Hashable:
    return "key", getattr(event, "scancode", 0) or event.key


def _finger(event: pygame.Event) -> Hashable:
    return "finger", event.touch_id, event.finger_id


def _is_click(event: pygame.Event) -> bool:
    """SDL reports a touch twice: as a finger, and as a mouse that is marked `touch`."""
    return event.button == pygame.BUTTON_LEFT and not getattr(event, "touch", False)
