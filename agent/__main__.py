from agent.frontends.cli.start import main

main()
