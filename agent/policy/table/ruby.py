"""Bundler and gems."""

from functools import partial

from agent.policy.table.installs import Install, LockingInstall
from agent.policy.table.rule import in_project

RUBY_SECRETS = ("BUNDLE_*", "SSH_AUTH_SOCK")


_installer = partial(in_project, secrets=RUBY_SECRETS)

RULES = (
    _installer(
        "bundle-install",
        "low",
        "Install the Gemfile's gems, or build them again.",
        offered=("bundle install", "bundle pristine"),
        variants=("bundle [install] *",),
        flags=("--quiet|--local", "-j|--jobs|--retry NUMBER"),
        accepted=("bundle install --jobs 4",),
        refused=("bundle install --gemfile /tmp/Gemfile", "bundle exec sh"),
        manifest="Gemfile",
        handler=LockingInstall(),
    ),
    _installer(
        "bundle-lock",
        "elevated",
        "Update a gem, or add a platform, in Gemfile.lock.",
        offered=("bundle update GEM", "bundle lock --add-platform GEM_PLATFORM"),
        variants=(
            "bundle update [--conservative] GEM...",
            "bundle update --bundler",
            "bundle lock --add-platform GEM_PLATFORM...",
        ),
        accepted=("bundle lock --add-platform x86_64-linux",),
        refused=("bundle update --all",),
        manifest="Gemfile",
    ),
    in_project(
        "bundle-path",
        "low",
        "Keep gems inside the project.",
        offered=("bundle config set --local path vendor/bundle",),
        variants=("bundle config [set] [--local] path vendor/bundle",),
        accepted=("bundle config set path vendor/bundle",),
        refused=("bundle config set ssl_verify_mode 0",),
        manifest="Gemfile",
    ),
    _installer(
        "bundler",
        "elevated",
        "Install the Bundler that the lock file names.",
        offered=("gem install bundler -v VERSION",),
        accepted=("gem install bundler -v 2.5.6",),
        refused=("gem install bundler -v 2.5.6 --source https://example.com",),
    ),
    _installer(
        "gem-install",
        "elevated",
        "Install gems.",
        offered=("gem install GEM",),
        variants=("gem install * GEM... *", "gem install * GEM -v|--version VERSION *"),
        flags=("--no-document|-N|--user-install",),
        accepted=("gem install rails -v 7.1.3 --no-document",),
        refused=("gem install local.gem",),
        installs=True,
        handler=Install(),
    ),
)
