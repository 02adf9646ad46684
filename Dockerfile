FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /app && /app/bin/pip install --no-cache-dir --constraint /source/constraints.txt /source

FROM python:3.11-slim
RUN useradd --system --create-home shop && install -d -o shop -m 700 /data /cache /backups
COPY --from=build /app /app
ENV PATH=/app/bin:$PATH PYTHONUNBUFFERED=1 SHOP_DATA_DIR=/data SHOP_CACHE_DIR=/cache
USER shop
VOLUME ["/data", "/cache"]
EXPOSE 8000
ENTRYPOINT ["shop-assistant"]
CMD ["up", "--host", "0.0.0.0"]
