"""The entry point of the phones' server, which gives it the games' pages."""

if __name__ == "__main__":
    from shtuka.runtime.games import phone_pages
    from shtuka.runtime.job_process import owner_setup
    from shtuka.web import server

    server.main(phone_pages(), "shtuka.runtime.render_process", owner_setup)
