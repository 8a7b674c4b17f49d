"""The commands that the table deals with itself. All others go to the game."""

from collections.abc import Mapping

from assistant.core.command import UNCLEAR
from assistant.table import casual, lobby, secrecy
from assistant.table.handlers import answers, history, manners, moves, people, preferences, seating
from assistant.table.sitting import Handler

HANDLERS: Mapping[str, Handler] = {
    **dict.fromkeys(answers.INTENTS, answers.answer),
    **dict.fromkeys(answers.ABOUT_NAMES, seating.name),
    "wrong_names": seating.wrong_names,
    "go_back": seating.go_back,
    "quick_start": seating.quick_start,
    "cancel": seating.cancel,
    secrecy.MAYBE: secrecy.ask_if_secret,
    "undo": seating.undo,
    "redo": history.redo,
    "correct": history.correct,
    "new_game": lobby.new_game,
    "play_again": lobby.play_again,
    "offer_to_resume": lobby.offer_to_resume,
    "read_rules": lobby.read_rules,
    "whose_turn": moves.whose_turn,
    "roll_dice": casual.roll_dice,
    "dice_odds": casual.dice_odds,
    "odds": casual.odds,
    "sit": people.sit,
    "free_seat": people.free_seat,
    "nickname": people.nickname,
    "pronounce": people.pronounce,
    "use_dice": people.use_dice,
    "set_setting": preferences.set_setting,
    "read_settings": preferences.read_settings,
    "add_alias": preferences.add_alias,
    "remove_alias": preferences.remove_alias,
    UNCLEAR: manners.unclear,
    "explain": manners.explain,
    "where_are_we": manners.where_are_we,
    "help": manners.offer_help,
    "repeat": manners.repeat,
    "again": manners.again,
    "details": manners.details,
    "why": manners.why,
    "read_aloud": manners.read_aloud,
    "stop": manners.stop,
    "pause_listening": manners.pause,
    "resume_listening": manners.wake,
    "toggle_talk": manners.toggle_talk,
    "quit": manners.leave_table,
}
