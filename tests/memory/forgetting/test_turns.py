from memory.forgetting import forget_everything, forget_turns
from memory.profiles import current_profile, summarise
from tests.memory.talking import say, tables_holding, values, visit


def test_a_turn_that_made_no_fact_can_be_forgotten(shopper, conversation):
    say(conversation, "I wear size M")
    turn = say(conversation, "The umbrella was for the Quillfeather party", reply="Enjoy Quillfeather!")
    summarise(shopper)
    forget_turns([turn])
    assert tables_holding("quillfeath", "umbrella") == []
    assert "M" in current_profile(shopper).summary


def test_forgetting_everything_leaves_the_shoppers_consent_and_other_people(shopper, conversation, other_shopper):
    say(conversation, "My girlfriend Marisol loves green tea")
    say(visit(other_shopper, "his"), "I wear size L")
    summarise(shopper)
    forget_everything(shopper)
    assert tables_holding("marisol", "green") == []
    assert shopper.remember
    assert values(other_shopper) == ["l"]
    assert summarise(shopper).turns_covered == 0
