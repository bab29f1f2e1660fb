"""What the page shows, by name. A view holds figures as finished text, so that scripts work nothing out."""

from collections.abc import Callable

from pointsmith.web.views import clinic, compare, forms, limbs, rules, tools, working
from pointsmith.web.views.bench import Bench
from pointsmith.web.views.common import View

VIEWS: dict[str, Callable[[Bench], View]] = {
    view.__name__: view
    for view in (
        *(limbs.limb, limbs.limb_set, limbs.limb_hints, limbs.wearer_hints),
        *(limbs.accessory_offers, limbs.cheapest_limb),
        *(clinic.clinic, clinic.forecast, clinic.clinic_hints, clinic.safest_plan),
        *(compare.comparison, forms.forms, forms.tidied, rules.house_rules, working.working),
        *(tools.odds, tools.lifting),
    )
}
