"""What a player does with the record book, a house file and the daily game."""

from tests.serving import ok


def wins(screen):
    screen.says("Moving to a new phone?")
    names, counts = (screen(f".standing {part}").all_inner_texts() for part in (".name", ".wins"))
    return dict(zip(names, map(int, counts), strict=True))


def night(screen, site, names, games):
    """Whoever starts wins, so they win in turn."""
    host = site.game(names=names, dice="real")
    for number in range(games):
        if number:
            ok(host.post("rematch"))
        host.move("points 100")
    screen.sit(host)
    return host


def read_house(screen, contents):
    with screen.page.expect_file_chooser() as chooser:
        screen("[data-key=read-house]").click()
    chooser.value.set_files({"name": "a.json", "mimeType": "application/json", "buffer": contents})


def saved_house(screen):
    with screen.page.expect_download() as download:
        screen("[data-key=save-house]").click()
    return download.value.path().read_bytes()


def play_daily(screen, site, name):
    screen.open().tap("Daily game")
    screen.type("Your name", name)
    screen.main.click()
    return screen.device(site)


def listed(screen):
    screen.says("Moving to a new phone?")
    return screen(".all-games .kept-game").count()
