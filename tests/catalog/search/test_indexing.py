from catalog.search import embed_pending_products, pending_count


def test_only_changed_text_is_embedded_again(make_product):
    make_product("Linen Shirt")
    assert (pending_count(), embed_pending_products(), pending_count()) == (1, 1, 0)
    make_product("Linen Shirt", tags=["summer"])
    assert pending_count() == 0
    make_product("Linen Shirt", description="Cool in the heat.")
    assert pending_count() == 1


def test_another_model_embeds_everything_again(make_product, use_endpoint):
    make_product("Linen Shirt")
    embed_pending_products()
    use_endpoint()
    assert (pending_count(), embed_pending_products(), pending_count()) == (1, 1, 0)
