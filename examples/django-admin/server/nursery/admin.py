from django.contrib import admin
from django.db.models import DecimalField, QuerySet
from django.forms import NumberInput
from django.http import HttpRequest

from nursery.models import Customer, Grower, Label, Line, Order, Plant

admin.site.site_header = admin.site.site_title = "Fernhollow Nursery"
admin.site.site_url = None
admin.site.enable_nav_sidebar = False


@admin.register(Grower)
class GrowerAdmin(admin.ModelAdmin):
    list_display = ("name", "town")
    search_fields = ("name",)


@admin.register(Label)
class LabelAdmin(admin.ModelAdmin):
    search_fields = ("name",)


@admin.register(Plant)
class PlantAdmin(admin.ModelAdmin):
    list_display = ("name", "pot", "grower", "stock", "price")
    list_editable = ("price",)
    list_filter = ("grower", "pot", "labels")
    list_per_page = 20
    search_fields = ("name", "grower__name")
    autocomplete_fields = ("grower",)
    filter_horizontal = ("labels",)
    formfield_overrides = {DecimalField: {"widget": NumberInput({"class": "vIntegerField"})}}


@admin.register(Customer)
class CustomerAdmin(admin.ModelAdmin):
    list_display = ("name", "town", "email")
    list_filter = ("town",)
    list_per_page = 20
    search_fields = ("name", "town", "email")


class LineInline(admin.TabularInline):
    model = Line
    extra = 1
    autocomplete_fields = ("plant",)


@admin.register(Order)
class OrderAdmin(admin.ModelAdmin):
    list_display = ("__str__", "customer", "status", "delivery")
    list_filter = ("status",)
    list_per_page = 20
    date_hierarchy = "delivery"
    search_fields = ("id", "customer__name", "customer__town")
    autocomplete_fields = ("customer",)
    inlines = (LineInline,)
    actions = ("mark_delivered",)

    @admin.action(description="Mark selected orders as delivered", permissions=["change"])
    def mark_delivered(self, request: HttpRequest, orders: QuerySet[Order]) -> None:
        count = orders.update(status=Order.Status.DELIVERED)
        self.message_user(request, f"Orders marked as delivered: {count}.")
