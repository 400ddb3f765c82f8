from django.core.validators import MinValueValidator
from django.db import models


class Grower(models.Model):
    name = models.CharField(max_length=80, unique=True)
    town = models.CharField(max_length=40)

    class Meta:
        ordering = ("name",)

    def __str__(self) -> str:
        return self.name


class Label(models.Model):
    name = models.CharField(max_length=40, unique=True)

    class Meta:
        ordering = ("name",)

    def __str__(self) -> str:
        return self.name


class Plant(models.Model):
    name = models.CharField(max_length=80)
    pot = models.CharField(max_length=4, choices=[(size, size) for size in ("9 cm", "2 L", "5 L", "10 L")])
    grower = models.ForeignKey(Grower, on_delete=models.PROTECT)
    price = models.DecimalField(max_digits=6, decimal_places=2, validators=[MinValueValidator(0)])
    stock = models.PositiveIntegerField()
    labels = models.ManyToManyField(Label, blank=True)

    class Meta:
        ordering = ("name", "pot")
        constraints = (models.UniqueConstraint(fields=("name", "pot"), name="one_plant_per_name_and_pot"),)

    def __str__(self) -> str:
        return f"{self.name} ({self.pot})"


class Customer(models.Model):
    name = models.CharField(max_length=80)
    town = models.CharField(max_length=40)
    email = models.EmailField()

    class Meta:
        ordering = ("name", "town", "id")

    def __str__(self) -> str:
        return f"{self.name}, {self.town}"


class Order(models.Model):
    class Status(models.TextChoices):
        DRAFT = "draft"
        CONFIRMED = "confirmed"
        DELIVERED = "delivered"
        CANCELLED = "cancelled"

    customer = models.ForeignKey(Customer, on_delete=models.CASCADE)
    status = models.CharField(max_length=10, choices=Status, default=Status.DRAFT)
    delivery = models.DateTimeField()

    class Meta:
        ordering = ("-delivery", "id")

    def __str__(self) -> str:
        return f"Order {self.pk}"


class Line(models.Model):
    order = models.ForeignKey(Order, on_delete=models.CASCADE)
    plant = models.ForeignKey(Plant, on_delete=models.PROTECT)
    quantity = models.PositiveIntegerField(validators=[MinValueValidator(1)])

    class Meta:
        ordering = ("id",)

    def __str__(self) -> str:
        return f"{self.quantity} of {self.plant}"
