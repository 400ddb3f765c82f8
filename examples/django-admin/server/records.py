"""Moves records between the database and workgym. Tables and columns are found from the models, so none is missed."""

import shutil
from collections import defaultdict
from typing import Any

from django.apps import apps
from django.conf import settings
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Permission, User
from django.core.management import call_command
from django.db import connection, transaction
from django.db.models import Model

Row = dict[str, Any]
Records = dict[str, list[Row]]

USERNAME = "clerk"
DATABASE = str(settings.DATABASES["default"]["NAME"])
EMPTY_DATABASE = f"{DATABASE}.empty"
MODELS: dict[str, type[Model]] = {
    **{f"{model._meta.model_name}s": model for model in apps.get_app_config("nursery").get_models()},
    "history": LogEntry,
}


def create_database() -> None:
    """The clerk has no password to change, and no right to see users or groups."""
    call_command("migrate", run_syncdb=True, verbosity=0)
    clerk = User.objects.create_user(USERNAME, is_staff=True)
    clerk.user_permissions.set(Permission.objects.filter(content_type__app_label="nursery"))
    connection.close()
    shutil.copyfile(DATABASE, EMPTY_DATABASE)


def reset(records: Records) -> None:
    """Starting from a copy of the file also clears sessions, recent actions and the counters behind new ids."""
    connection.close()
    shutil.copyfile(EMPTY_DATABASE, DATABASE)
    with transaction.atomic():
        for name, rows in records.items():
            _insert(MODELS[name], rows)


def read() -> Records:
    # This thread's connection may have an earlier episode in its cache, as SQLite does not notice a swapped file.
    connection.close()
    return {name: _select(model) for name, model in MODELS.items()}


def _insert(model: type[Model], rows: list[Row]) -> None:
    columns = model._meta.fields
    model._default_manager.bulk_create(model(**{one.attname: row[one.name] for one in columns}) for row in rows)
    for field in model._meta.many_to_many:
        link = getattr(model, field.name).through
        owner, other = field.m2m_column_name(), field.m2m_reverse_name()
        link.objects.bulk_create(link(**{owner: row["id"], other: key}) for row in rows for key in row[field.name])


def _select(model: type[Model]) -> list[Row]:
    columns = model._meta.fields
    rows: list[Row] = list(model._default_manager.values(*(one.name for one in columns)))
    for key in (one.name for one in columns if one.primary_key or one.is_relation):
        for row in rows:
            row[key] = str(row[key])
    # A sorted list on its owner, so that a link which is removed and put back is no change.
    for field in model._meta.many_to_many:
        linked = defaultdict(list)
        for owner, other in model._default_manager.filter(**{f"{field.name}__isnull": False}).values_list(
            "pk", field.name
        ):
            linked[str(owner)].append(str(other))
        for row in rows:
            row[field.name] = sorted(linked[row["id"]])
    return rows
