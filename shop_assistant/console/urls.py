from django.urls import URLPattern, URLResolver, include, path

from shop_assistant.console.accounts import views as accounts
from shop_assistant.console.customers import facts, review
from shop_assistant.console.customers import views as customers
from shop_assistant.console.dashboard import views as dashboard
from shop_assistant.console.inbox import attachments, sample_alert, why
from shop_assistant.console.inbox import views as inbox
from shop_assistant.console.selling import bills, parcels
from shop_assistant.console.status import status

customer = [
    path("", customers.customer, name="customer"),
    path("notes/", customers.add_note, name="add_note"),
    path("notes/<int:note_id>/delete/", customers.delete_note, name="delete_note"),
    path("summarise/", customers.summarise_now, name="summarise"),
    path("withdraw/", customers.withdraw_consent, name="withdraw"),
    path("export/", customers.export_data, name="export"),
    path("erase/", customers.erase_customer, name="erase"),
    path("facts/", facts.add, name="add_fact"),
    path("facts/<int:fact_id>/verify/", facts.verify, name="verify_fact"),
    path("facts/<int:fact_id>/correct/", facts.correct, name="correct_fact"),
    path("facts/<int:fact_id>/delete/", facts.delete, name="delete_fact"),
]
chat = [
    path("", inbox.chat, name="chat"),
    path("transcript/", inbox.transcript, name="transcript"),
    path("profile/", inbox.profile, name="profile"),
    path("take/", inbox.take, name="take"),
    path("pause/", inbox.pause, name="pause"),
    path("reply/", inbox.reply, name="reply"),
    path("hand-back/", inbox.hand_back, name="hand_back"),
    path("products/", attachments.choose_product, name="choose_product"),
    path("card/", attachments.card, name="send_card"),
    path("photo/", attachments.photo, name="send_photo"),
    path("bill/", bills.open_for_chat, name="open_bill"),
]
selling = [
    path("<int:bill_id>/", bills.show, name="bill"),
    path("<int:bill_id>/edit/", bills.edit, name="edit_bill"),
    path("<int:bill_id>/step/", bills.take_step, name="bill_step"),
    path("pack/", parcels.pack, name="pack"),
    path("packing-slips/", parcels.packing_slips, name="packing_slips"),
    path("courier-sheet/", parcels.courier_sheet, name="courier_sheet"),
    path("tracking/", parcels.tracking, name="tracking"),
    path("tracking/preview/", parcels.preview_tracking, name="preview_tracking"),
    path("ship/", parcels.ship, name="ship"),
]
console: list[URLPattern | URLResolver] = [
    path("status/", status, name="status"),
    path("samples/remove/", dashboard.remove_samples, name="remove_samples"),
    path("days.csv", dashboard.days_csv, name="days_csv"),
    path("wishes.csv", dashboard.wishes_csv, name="wishes_csv"),
    path("inbox/", inbox.inbox, name="inbox"),
    path("inbox/queue/", inbox.queue, name="queue"),
    path("inbox/waiting/", inbox.waiting, name="waiting"),
    path("inbox/test-alert/", sample_alert.send_test_alert, name="test_alert"),
    path("inbox/<int:conversation_id>/", include(chat)),
    path("turns/<int:turn_id>/why/", why.why, name="why"),
    path("turns/<int:turn_id>/picture/", inbox.picture, name="picture"),
    path("memory/shopper/<int:shopper_id>/", include(customer)),
    path("orders/bill/", include(selling)),
    path("review/", review.queue, name="review"),
    path("review/<int:fact_id>/accept/", review.accept, name="accept"),
    path("review/<int:fact_id>/reject/", review.reject, name="reject"),
]

urlpatterns = [
    path("", dashboard.home),
    path("", include((console, "console"))),
    # Django's own views and templates ask for these by name.
    path("password-reset/", accounts.AskForReset.as_view(), name="admin_password_reset"),
    path("password-reset/<uidb64>/<token>/", accounts.ChoosePassword.as_view(), name="password_reset_confirm"),
]
