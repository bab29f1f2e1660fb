"""A power's Base Cost, from the catalogue or from the player."""

from pointsmith.core.exact import show
from pointsmith.core.problems import refusal
from pointsmith.core.terms import Term, stated, total, written
from pointsmith.core.words import nearest, quoted
from pointsmith.hero.catalogue import Price, catalogue, words_of
from pointsmith.hero.model import Effect, Power


def catalogue_price(power: Power, edition: int) -> Price | None:
    return catalogue().entries[power.effect.key].prices.get(edition) if power.effect else None


def base_cost(power: Power, edition: int) -> Term:
    """Raises InputError with the reason where the cost cannot be known."""
    adders = total(Term.of(adder.points, adder.name) for adder in power.adders)
    if power.base is not None:
        return (Term.of(power.base, "given as") if power.adders else stated(power.base, "as given")) + adders
    if not power.effect:
        raise refusal("hero.unknown-power", _unknown(power.subject))
    if not (price := catalogue_price(power, edition)):
        message = f"{power.effect.name} has no price in {edition}th edition. Change the edition."
        raise refusal("hero.wrong-edition", message)
    return _dice_cost(power.effect, price) + adders


def _dice_cost(effect: Effect, price: Price) -> Term:
    # A pip short of whole dice costs the same as half a die short.
    short = effect.pips == -1 and not effect.half and effect.dice > 0
    dice, half, pips = (effect.dice - 1, True, 0) if short else (effect.dice, effect.half, effect.pips)
    cost = written(dice, f"{dice}d6") * written(price.die, f"{show(price.die)} a die")
    if not (half or pips):
        return cost
    part = price.half if half else price.pip
    if part is None or half + abs(pips) > 1 or pips < 0:
        message = (
            f"{effect.name} has no known price for that part of a die. Use whole dice, or give a base cost."
        )
        raise refusal("hero.part-die", message)
    return cost + Term.of(part, "half die" if half else "pip")


def _unknown(subject: str) -> str:
    words = " ".join(word for word in words_of(subject) if word.isalpha())
    guess = nearest(words, (name.spelling for name in catalogue().names.values()))
    hint = f' For {guess}, write "{guess} 4d6".' if guess else ""
    return (
        f"Cannot price {quoted(subject)}: the catalogue holds the powers that are bought by the die.{hint} "
        'For any other, give its base cost, or print its Active Points, as in "(30 Active Points)".'
    )
