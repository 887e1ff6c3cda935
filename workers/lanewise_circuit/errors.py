"""The ways in which the engine gives up. Each ends in `unknown`, with the message as its reason."""


class Undecided(Exception):
    pass


class Unsupported(Undecided):
    """The code does something that the model does not cover."""


class OutOfTime(Undecided):
    pass
