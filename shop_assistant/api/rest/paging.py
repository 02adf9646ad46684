from rest_framework.pagination import LimitOffsetPagination

MAX_LIMIT = 200


class Pages(LimitOffsetPagination):
    default_limit = 50
    max_limit = MAX_LIMIT
