"""Prints squares1.txt."""

with open("squares1.txt") as file:
    print(file.read())
