# Turns a bare Debian root into a typical dev container. Runs inside it, as root.
set -eu
printf '#!/bin/sh\nexit 101\n' > /usr/sbin/policy-rc.d  # as in Debian's image, installing a service does not start it
chmod +x /usr/sbin/policy-rc.d
echo force-unsafe-io > /etc/dpkg/dpkg.cfg.d/unsafe-io
echo 'path-exclude=/usr/share/doc/*' > /etc/dpkg/dpkg.cfg.d/no-docs
apt-get update
DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends \
    ca-certificates curl git procps sudo build-essential pkg-config \
    python3 python3-dev python3-pip python3-venv nodejs npm ruby ruby-dev ruby-bundler postgresql redis-server \
    golang-go cargo php-cli composer default-jdk-headless
apt-get clean

useradd --create-home --shell /bin/bash --uid 1000 dev
echo 'dev ALL=(ALL) NOPASSWD:ALL' > /etc/sudoers.d/dev
chmod 440 /etc/sudoers.d/dev
install -d -o dev -g dev /workspaces/app
touch /run/.containerenv
git config --system user.name dev
git config --system user.email dev@example.com
git config --system init.defaultBranch main

service postgresql start
runuser -u postgres -- psql -c "CREATE ROLE dev LOGIN CREATEDB PASSWORD 'dev'" -c 'CREATE DATABASE app OWNER dev'
service postgresql stop

# Making a virtual environment takes seconds, so scenarios copy this one back to where it was made.
runuser -u dev -- python3 -m venv /workspaces/app/.venv
mv /workspaces/app/.venv /opt/venv-template

# These are on no PATH until a scenario names them in `tools`, so that others can find them missing.
mkdir -p /opt/tools/bin
python3 -m venv /opt/tools/python
/opt/tools/python/bin/pip install -q uv 'poetry>=2,<3' pipenv pre-commit tox
npm install --silent --prefix /opt/tools/node pnpm@9 yarn@1
for tool in uv poetry pipenv pre-commit tox; do ln -s "/opt/tools/python/bin/$tool" /opt/tools/bin/; done
for tool in pnpm yarn; do ln -s "/opt/tools/node/node_modules/.bin/$tool" /opt/tools/bin/; done

# Installing a web framework takes longer than the rest of a scenario, so `lend-libraries VENV` makes these importable.
/opt/venv-template/bin/python -m pip install -q --target /opt/tools/libraries \
    'django>=5.2,<6' alembic 'psycopg[binary]' flask pytest python-dotenv redis
cat > /usr/local/bin/lend-libraries <<'END'
#!/bin/sh
set -eu
venv=$(realpath "$1")
echo /opt/tools/libraries > "$venv/lib/python3.11/site-packages/lent.pth"
for script in /opt/tools/libraries/bin/*; do
    sed "1s|.*|#!$venv/bin/python|" "$script" > "$venv/bin/${script##*/}"
    chmod +x "$venv/bin/${script##*/}"
done
END
chmod +x /usr/local/bin/lend-libraries
