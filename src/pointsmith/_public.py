"""The public API, which `pointsmith` passes on."""

from pointsmith.api.dice import odds
from pointsmith.api.fuzion import humanity, install
from pointsmith.api.hero import lift, power, strength_to_lift
from pointsmith.api.sr3 import accessories, limb
from pointsmith.api.workbooks import check, new
from pointsmith.core.dice import Dice
from pointsmith.core.problems import InputError, Level, Place, Problem
from pointsmith.core.settings import Setting
from pointsmith.core.working import Result, Step, Unread
from pointsmith.fuzion.compare import ImplantStudy
from pointsmith.fuzion.cost import ImplantResult
from pointsmith.fuzion.ledger import Ledger
from pointsmith.hero.lift import LiftResult
from pointsmith.hero.results import PowerResult, PowerTotals
from pointsmith.render.to_json import to_json
from pointsmith.sr3.catalogue import CatalogueEntry
from pointsmith.sr3.design import Accessory, Limb, Skates, Wearer
from pointsmith.sr3.results import LimbResult, LimbTotals, WearerResult
from pointsmith.workbook.house_rules import HouseRules
from pointsmith.workbook.new import NewWorkbook
from pointsmith.workbook.report import CheckReport, FileReport, Installation

__all__ = [
    "Accessory",
    "CatalogueEntry",
    "CheckReport",
    "Dice",
    "FileReport",
    "HouseRules",
    "ImplantResult",
    "ImplantStudy",
    "InputError",
    "Installation",
    "Ledger",
    "Level",
    "LiftResult",
    "Limb",
    "LimbResult",
    "LimbTotals",
    "NewWorkbook",
    "Place",
    "PowerResult",
    "PowerTotals",
    "Problem",
    "Result",
    "Setting",
    "Skates",
    "Step",
    "Unread",
    "Wearer",
    "WearerResult",
    "accessories",
    "check",
    "humanity",
    "install",
    "lift",
    "limb",
    "new",
    "odds",
    "power",
    "strength_to_lift",
    "to_json",
]
